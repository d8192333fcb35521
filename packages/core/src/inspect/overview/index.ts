export { healthFromMetadata } from "../health/from-metadata.ts";
