export { planErasure } from "./plan.ts";
