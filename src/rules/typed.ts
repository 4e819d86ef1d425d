/** Full-width letters and digits, and Arabic and Persian digits, as plain ones. The marks of direction around them go. */
export function plainText(typed: string): string {
  // Each of the two sets of digits begins at a multiple of 16.
  return typed
    .normalize("NFKC")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\p{Bidi_Control}/gu, "")
    .trim();
}
