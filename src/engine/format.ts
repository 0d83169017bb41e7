/** The version of everything that the system stores. */
export const FORMAT = 2;
