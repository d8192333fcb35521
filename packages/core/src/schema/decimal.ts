export function formatDecimal(unscaled: bigint, scale: number): string {
  const digits = String(unscaled < 0n ? -unscaled : unscaled).padStart(scale + 1, "0");
  const point = digits.length - scale;
  const fraction = scale ? `.${digits.slice(point)}` : "";
  return `${unscaled < 0n ? "-" : ""}${digits.slice(0, point)}${fraction}`;
}

/** The unscaled value, or undefined if the text is no number or would have to be rounded. */
export function parseDecimal(text: string, scale: number): bigint | undefined {
  const match = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i.exec(text);
  if (!match) return undefined;
  const [, sign, whole = "", fraction = "", exponent = "0"] = match;
  const digits = BigInt(whole + fraction) * (sign === "-" ? -1n : 1n);
  const shift = scale - fraction.length + Number(exponent);
  const factor = 10n ** BigInt(Math.abs(shift));
  if (shift >= 0) return digits * factor;
  return digits % factor === 0n ? digits / factor : undefined;
}

export function fitsPrecision(unscaled: bigint, precision: number): boolean {
  const bound = 10n ** BigInt(precision);
  return -bound < unscaled && unscaled < bound;
}

/** The fewest bytes that hold every value of this precision. */
export const decimalBytes = (precision: number): number =>
  Math.ceil((precision * Math.log2(10) + 1) / 8);
