// Numbers as bits, and bits as letters and digits. Bits are kept as a string of "0" and "1".

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(DIGITS.length);
/** No number in a link is longer, so each one is exact in JavaScript. */
const LONGEST_NUMBER = 48;

/** The bits are not what the format allows. */
export class Damaged extends Error {}

export function toBase62(number: bigint | number, length = 0): string {
  let text = "";
  for (let rest = BigInt(number); rest > 0; rest /= BASE) {
    text = DIGITS.charAt(Number(rest % BASE)) + text;
  }
  return text.padStart(length, "0");
}

export const fromBase62 = (text: string) =>
  [...text].reduce((number, digit) => number * BASE + BigInt(DIGITS.indexOf(digit)), 0n);

export class BitWriter {
  private bits = "";

  raw(bits: string): void {
    this.bits += bits;
  }

  flag(isSet: boolean): void {
    this.raw(isSet ? "1" : "0");
  }

  fixed(number: number, length: number): void {
    this.raw(number.toString(2).padStart(length, "0"));
  }

  /** In the Exp-Golomb code of this order: the smaller the number, the fewer the bits. */
  number(number: number, order: number): void {
    const bits = (number + 2 ** order).toString(2);
    this.raw("0".repeat(bits.length - order - 1) + bits);
  }

  /** 0, -1, 1, -2, 2 … are written as 0, 1, 2, 3, 4 … */
  signed(number: number, order: number): void {
    this.number(number < 0 ? -2 * number - 1 : 2 * number, order);
  }

  /** All the bits as one number. A 1 goes in front, so that leading zeros are not lost. */
  text(): string {
    return toBase62(BigInt(`0b1${this.bits}`));
  }
}

/** Reads what a `BitWriter` wrote, and throws `Damaged` if the bits run out. */
export class BitReader {
  private readonly bits: string;
  private position = 0;

  constructor(text: string) {
    this.bits = fromBase62(text).toString(2).slice(1);
  }

  get isAtEnd(): boolean {
    return this.position === this.bits.length;
  }

  raw(length: number): string {
    if (this.position + length > this.bits.length) throw new Damaged();
    this.position += length;
    return this.bits.slice(this.position - length, this.position);
  }

  flag(): boolean {
    return this.raw(1) === "1";
  }

  fixed(length: number): number {
    if (length > LONGEST_NUMBER) throw new Damaged();
    return Number.parseInt(`0${this.raw(length)}`, 2);
  }

  number(order: number): number {
    let length = order;
    while (!this.flag()) length++;
    return 2 ** length + this.fixed(length) - 2 ** order;
  }

  signed(order: number): number {
    const number = this.number(order);
    return number % 2 ? -(number + 1) / 2 : number / 2;
  }

  /** Reads `count` things. Each takes a bit or more, so a false count soon runs out of bits. */
  list<Item>(count: number, read: () => Item): Item[] {
    const items: Item[] = [];
    while (items.length < count) items.push(read());
    return items;
  }
}
