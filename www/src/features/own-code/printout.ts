/** Whether a text is meant as what a `Main.java` of ours has printed, though a part may be missing. */
export const isPrintout = (text: string): boolean => /(?<!")=== FLOODLINE: (copy from|to) this line/.test(text);
