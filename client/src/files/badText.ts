/** Text that cannot be read. Its message names the cause, in the page's language. */
export class BadText extends Error {
  /** `isOtherText`: nothing in it looked like a position. */
  constructor(
    message: string,
    readonly isOtherText = false,
  ) {
    super(message);
  }
}

/** What was read, or else what is wrong with the text. */
export function orFault<Read>(read: () => Read): Read | BadText {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadText) return error;
    throw error;
  }
}
