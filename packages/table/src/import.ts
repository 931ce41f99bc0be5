/** Opening the files of other programs. */
export {};
