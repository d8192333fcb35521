/** The little of Node's `util` that avsc uses. The static build puts it in that module's place. */

export function inherits(child: { prototype: object }, parent: { prototype: object }): void {
  Object.setPrototypeOf(child.prototype, parent.prototype);
}

const exact = (_: string, value: unknown) => (typeof value === "bigint" ? String(value) : value);

export const format = (template: string, ...values: unknown[]): string =>
  template.replace(/%[sdj]/g, (mark) =>
    mark === "%j" ? JSON.stringify(values.shift(), exact) : String(values.shift()),
  );

export const debuglog = () => () => {};
export const deprecate = <Fn>(fn: Fn): Fn => fn;
