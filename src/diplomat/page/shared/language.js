/** Which language the page speaks. */

export const language = "en";

/** For numbers, dates and lists. */
export const locale = "en-GB";
