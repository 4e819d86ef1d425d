// Keys are stored. If these rules change, a migration must clear `players.name_key`, so that they are made again.

/** Each letter of the first string passes for the Latin one at the same place in the second. */
const [LOOKALIKES, LATIN] = [
  "АВЕЅІЈКМНОРСТУХԚԜӀаеѕіјорсухԁһԛԝӏкΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυıɑɡłøđᴀʙᴄᴅᴇɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ",
  "ABESIJKMHOPCTYXQWIaesijopcyxdhqwlkABEZHIKMNOPTYXaikvopuiaglodabcdeghijklmnoprstuvwyz",
];
const LOOKALIKE = new RegExp(`[${LOOKALIKES}]`, "g");

/** What takes no room, or shows as blank, in common fonts. Accents count, since alone they have nothing to sit on. */
const UNSEEN =
  /[\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\p{Cf}\p{Co}\p{M}\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

export function showsAsNothing(name: string): boolean {
  return name.replace(UNSEEN, "").trim() === "";
}

/** A name without its accents, its unseen characters and its fancy or borrowed letters. */
export function plainLetters(name: string): string {
  const bare = name.normalize("NFKD").replace(UNSEEN, "").normalize("NFC");
  return bare.replace(LOOKALIKE, (letter) => LATIN[LOOKALIKES.indexOf(letter)]);
}

/** Names that look alike have the same key. A typed "#12" is left out, so that it cannot pass for a player's number. */
export function nameKey(name: string): string {
  return plainLetters(name)
    .toLowerCase()
    .replace(/\s/g, "")
    .replaceAll(/[i1|]/g, "l")
    .replaceAll("0", "o")
    .replace(/[#♯][\dlo]+/g, "")
    .replace(/\p{P}/gu, "")
    .replaceAll("rn", "m");
}
