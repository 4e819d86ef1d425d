/** A problem that the operator can put right. It is printed as one line, with no stack. */
export class Failure extends Error {}
