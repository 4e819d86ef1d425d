import type { LessonSlug } from "./lessons.ts";

export interface Step {
  /**
   * The board, row by row. `.` is open, `L` is a number to look at, and `C` is a number to chord. `#` is safe and `*`
   * is a mine, both covered, and `F` is a flagged mine. The player is to open each `o` and flag each `x`.
   */
  readonly map: string;
  /** Whether it shows what to look at and what to press from the start, and not only after a slip. */
  readonly isGuided?: boolean;
}

/** A step with no `o` and no `x` asks for the best guess. */
export const LESSON_STEPS: Record<LessonSlug, readonly Step[]> = {
  numbers: [
    { map: "oF. .L. ...", isGuided: true },
    { map: "FoF .L. ...", isGuided: true },
    { map: "oF..* .L... ....." },
  ],
  flags: [
    { map: "#x.. ..L. ....", isGuided: true },
    { map: "#xx. ..L. ....", isGuided: true },
    { map: ".L.. ..x. ..oo", isGuided: true },
  ],
  chords: [
    { map: "..oo .FCo ..oo", isGuided: true },
    { map: "oo.L oCx. oo..", isGuided: true },
    { map: "L.o.. .xCF. ..o..", isGuided: true },
  ],
  "1-1": [{ map: "#*o#* LL... .....", isGuided: true }, { map: "*#*o*# ....LL ......" }, { map: "*#o#* LLo*#" }],
  "1-2": [
    { map: "#*x#* LL... .....", isGuided: true },
    { map: "*o#*x# ..LL.. ......" },
    { map: "...... ..LL.. #x*#o*" },
  ],
  "1-2-1": [{ map: "oxoxo .LLL. .....", isGuided: true }, { map: "..o .Lx .Lo .Lx ..o" }],
  "1-2-2-1": [{ map: "oxxo LLLL ....", isGuided: true }, { map: "*ooxxoo* ..LLLL.. ........" }],
  reducing: [{ map: "#*o#* LL... F....", isGuided: true }, { map: "#*x#* LL... ..F.." }, { map: "oxoxo .LLL. ..F.." }],
  "three-numbers": [{ map: "o#* #LL *L.", isGuided: true }, { map: "*#x LL# .L*" }, { map: "FL* LL# *#o" }],
  counting: [{ map: "oF.. FF.. ....", isGuided: true }, { map: "oo#L oo*# oooo" }, { map: "L#o#* *#o#L" }],
  guessing: [
    { map: "*##**L #L###* ###*##", isGuided: true },
    { map: "L#*### *###L# #*###*" },
    { map: "L*## #### ##*#" },
  ],
};
