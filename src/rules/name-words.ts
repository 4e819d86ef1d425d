import { nameKey, plainLetters } from "./name-key.ts";

/** A word, a number, or one character of a script that is written without spaces. */
const PIECE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{So}]|\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|(?:(?!\p{sc=Han})\p{Lo})+|\p{L}|\d+/gu;

function piecesOf(text: string): string[] {
  return (plainLetters(text).match(PIECE) ?? []).map((piece) => piece.toLowerCase());
}

function withLettersForDigits(phrase: string): string {
  return phrase.replace(/[013457]/g, (digit) => "oi-eas-t"[Number(digit)]);
}

/**
 * Makes a test of whether a name holds any of some words or phrases. It goes by runs of whole words, so it finds
 * "A d m i n" and "Admin7", and not "Badminton".
 */
export function finderOf(words: readonly string[]): (name: string) => boolean {
  const listed = new Set(words.map((word) => piecesOf(word).join("")));
  const beginnings = new Set(
    [...listed].map(withLettersForDigits).flatMap((word) => word.split("").map((_, last) => word.slice(0, last + 1))),
  );
  return (name) =>
    piecesOf(name).some((_, first, pieces) => {
      let phrase = "";
      for (let next = first; next < pieces.length; next++) {
        phrase += pieces[next];
        const lettered = withLettersForDigits(phrase);
        if (!beginnings.has(lettered)) break;
        if (listed.has(phrase) || (/\D/.test(phrase) && listed.has(lettered))) return true;
      }
      return false;
    });
}

/** The library of obscene words knows only English. */
export const hasChineseObscenity = finderOf(
  "傻逼 傻b 煞笔 屄 肏 操你妈 操你媽 草你妈 草泥马 日你妈 干你娘 幹你娘 你妈逼 他妈的 他媽的 鸡巴 雞巴 婊子 狗日的 王八蛋 贱人 賤人 强奸 強姦 cnm nmsl".split(
    " ",
  ),
);

const hasTitle = finderOf(
  "admin admins administrator moderator administrador moderador administrateur modérateur админ администратор модератор Модератор 管理员 管理員 管理者 管理人 المشرف".split(
    " ",
  ),
);

/** These claim to speak for the site only when the name has nothing else: "Dog Owner" does not. */
const OFFICES =
  "admin moderator hypermines owner operator staff official system support webmaster 站长 站長 官方 版主 客服 系统 系統";
const anyOf = (words: string): string => `(?:${words.split(" ").map(nameKey).join("|")})`;
const ONLY_OFFICES = new RegExp(`^${anyOf("the site")}*${anyOf(OFFICES)}+${anyOf("team")}?$`);

export function isReserved(name: string): boolean {
  return hasTitle(name) || ONLY_OFFICES.test(nameKey(name.replace(/\d+$/, "")));
}
