import { counted } from "./plural.ts";

/** "a 25% risk", "an 80% risk". */
function aRisk(percent: string): string {
  return `${/^(8|11|18)/.test(percent) ? "an" : "a"} ${percent} risk`;
}

export const en = {
  playClassic: "Play this size in classic mode",
  place: (row: number, column: number) => `row ${row}, column ${column}`,
  found: {
    safe: (place: string) => `The cell at ${place} is safe.`,
    mine: (place: string) => `The cell at ${place} is a mine: flag it.`,
    wrongFlag: (place: string) => `The flag at ${place} is wrong: that cell is safe.`,
  },
  because: {
    satisfied: (number: number) =>
      number === 0
        ? "This empty cell touches no mines, so its neighbours are safe."
        : `This ${number} already touches its ${number === 1 ? "mine" : `${number} mines`}, so its other neighbours are safe.`,
    full: (number: number) =>
      `This ${number} touches only ${counted(number, "closed cell")}, so ${number === 1 ? "that cell is a mine" : "they are all mines"}.`,
    pairSafe: (first: number, second: number, overlap: number) =>
      `The ${first} in the solid ring must have ${counted(overlap, "mine")} among the cells it shares with the ${second} in the dashed ring. That is all the dashed ${second} lacks, so its other neighbours are safe.`,
    pairMine: (first: number, second: number, lacks: number, overlap: number) =>
      `The ${first} in the solid ring lacks ${counted(lacks, "mine")}, but can share only ${overlap} with the ${second} in the dashed ring. So the cells that only it touches are mines.`,
    unproved: (flags: number): string =>
      flags === 1
        ? "The flag in the dotted ring is not proved, so it counts as a closed cell."
        : "The flags in dotted rings are not proved, so they count as closed cells.",
    counter: "Every mine has been found, so all the other cells are safe.",
    several: (count: number) => `Look at the ${count} ringed numbers together: no other way satisfies them all.`,
    everything: "Count the mines that are left: no other way satisfies both the numbers and the mine counter.",
  },
  guess: (least: string) =>
    `Nothing is certain, so you have to guess. Each cell shows its chance of a mine, in percent. The lowest is ${least}.`,
  tooComplex: "This position is too complex to work out exactly.",
  review: "Review",
  reviewTitle: (board: string) => `Review (${board})`,
  backToGame: "Back to the game",
  thinking: "Mistake, or bad luck?",
  loss: {
    forcedGuess: (risk: string) => `Bad luck: no cell was safe. This move had ${aRisk(risk)}.`,
    needlessGuess: (risk: string) => `There was a safe cell. This move had ${aRisk(risk)}.`,
    provableMine: () => "The numbers gave that mine away.",
  },
  safeInstead: (place: string) => `The cell at ${place} was safe instead.`,
  safeAlone: (place: string) => `The cell at ${place} was safe to open by itself.`,
  safeUnderFlag: (place: string) => `The cell under the flag at ${place} was safe instead.`,
  wasMine: (place: string) => `The cell at ${place} had to be a mine.`,
  wasWrongFlag: (place: string) => `The flag at ${place} had to be wrong.`,
  lostChord: (flags: number, mines: number) =>
    `The circled number had ${counted(flags, "wrong flag")} beside it, so its chord opened ${counted(mines, "mine")}.`,
  clash: (usesCounter: boolean) =>
    `Its flags could not all be right: that would not fit the ringed numbers${usesCounter ? " and the mine counter" : ""}.`,
  signs: {
    move: "The move",
    hit: "The mine it hit",
    wrong: "Wrong flag",
    proof: "The proof",
    second: "Its second number",
    counted: "Proved flag",
    unproved: "Unproved flag",
    safe: "Was safe",
    uncovered: "Was still closed",
    wasted: "Wasted click",
  },
  timing: {
    title: "Where the time went",
    orMore: (seconds: string) => `${seconds} s+`,
    longest: "Longest waits",
    pattern: "Pattern",
    lesson: "Lesson",
    aGuess: "A guess",
    mineCount: "Mine count",
    numbers: (count: number) => counted(count, "number"),
    noLongWait: "No wait stands out.",
    waited: (time: string) => `A wait of ${time}`,
    guessed: (place: string) => `No cell was sure to be safe. It ended with a guess, at ${place}.`,
    needlessGuess: (place: string) => `It ended with a guess at ${place}, though none was needed.`,
    noWaste: "No click was wasted.",
    wasted: (count: number, clicks: number, parts: string[]) =>
      `${count} of ${counted(clicks, "click")} wasted: ${parts.join(", and ")}.`,
    idle: (count: number) => `${count} changed nothing`,
    slips: (count: number) => `${count} hit a mine and brought a freeze`,
    marks: (count: number) => `${count} set or cleared a mark that no chord used`,
  },
  practiseFromHere: "Practise from here",
  lessRisky: (risk: string) => `The best guess had ${aRisk(risk)}.`,
  verdicts: {
    safe: "Safe",
    forcedGuess: "Forced guess",
    needlessGuess: "Needless guess",
    provableMine: "Provable mine",
    tooComplex: "Too complex",
  },
  moveOf: (move: number, moves: number) => `Move ${move} of ${moves}`,
  opened: (place: string) => `Opened ${place}.`,
  chorded: (place: string) => `A chord on the number at ${place} opened the cells around it.`,
  legend: "The board before the move, with each chance of a mine in percent.",
  move: "Move",
  verdict: "Verdict",
  risk: "Risk",
  notSafe: "The moves that were not safe",
  allMoves: "Every move that opened something",
  showMe: "Show me",
  previousMove: "Previous move",
  nextMove: "Next move",
  help: {
    gives: "The rules and the controls",
    goal: "Mines are hiding under some of the cells. Open all the other cells, and you win!",
    open: {
      title: "Open a cell",
      text: "Click or tap any cell. The first one is always safe. An empty cell opens the cells around it for you.",
    },
    numbers: {
      title: "Read the numbers",
      text: "A number tells you how many mines touch that cell. Corners count too. This 2 touches two mines.",
    },
    flag: {
      title: "Flag the mines",
      text: "Each 1 here touches only one closed cell, so that cell must be a mine. Put a flag on it: right-click it, or hold your finger on it.",
    },
    chord: {
      title: "Open the safe cells",
      text: "The 1 in the middle already has its flag, so the other cells around it are safe. Click the number to open them all at once.",
    },
    lose: {
      title: "Do not open a mine",
      text: "If you do, the game ends. That happens to everyone! Press the yellow face to start again.",
    },
    counters: "The number on the left is the mines minus your flags. The number on the right is your time in seconds.",
    stuck:
      "Stuck? Press Hint, and the game shows you a sure move and why. With No guessing on, thinking is always enough.",
    controls: "Controls",
    gestures: [
      ["Left click, or tap", "Opens a cell. On a number that has all its flags, opens the cells around it."],
      [
        "Right click, Ctrl+click, or long press",
        "Sets a flag, then a question mark, then nothing. Choose how long a long press takes in Settings.",
      ],
      ["Both buttons, or the middle one", "Opens the cells around a number that has all its flags."],
      ["The Open and Flag switch", "Chooses what a tap does. A long press does the other."],
      ["Arrows, Home, End", "Move around the board."],
      ["Enter or Space", "Does what a tap does."],
      ["F", "Sets a flag."],
      ["N, F2, or the face", "Starts a new game."],
    ],
  },
};

export const zh: typeof en = {
  playClassic: "以经典模式玩同样大小的雷区",
  place: (row, column) => `第${row}行第${column}列`,
  found: {
    safe: (place) => `${place}是安全的。`,
    mine: (place) => `${place}是雷：给它插上旗子。`,
    wrongFlag: (place) => `${place}的旗子插错了：那一格是安全的。`,
  },
  because: {
    satisfied: (number) =>
      number === 0
        ? "这个空白格周围没有雷，所以相邻的格子都安全。"
        : `这个 ${number} 已经挨着它的 ${number} 颗雷，所以其他相邻的格子都安全。`,
    full: (number) => `这个 ${number} 只挨着 ${number} 个没翻开的格子，所以${number === 1 ? "那一格" : "它们都"}是雷。`,
    pairSafe: (first, second, overlap) =>
      `实线圈里的 ${first} 必有 ${overlap} 颗雷在它与虚线圈里的 ${second} 共有的格子中。虚线圈里的 ${second} 正好只差这些，所以它的其他相邻格都安全。`,
    pairMine: (first, second, lacks, overlap) =>
      `实线圈里的 ${first} 还差 ${lacks} 颗雷，但与虚线圈里的 ${second} 最多只能共有 ${overlap} 颗。所以只挨着它的那些格子是雷。`,
    unproved: () => "点线圈里的旗子没有得到证实，所以只当作没翻开的格子。",
    counter: "所有的雷都已找到，所以其余的格子都安全。",
    several: (count) => `把圈出的 ${count} 个数字合起来看：只有这样才能同时满足它们。`,
    everything: "数一数剩下的雷：只有这样才能同时满足数字和剩余雷数。",
  },
  guess: (least) => `没有确定的格子，只能猜了。每格显示它是雷的概率（%），最低的是 ${least}。`,
  tooComplex: "这个局面太复杂，无法精确计算。",
  review: "复盘",
  reviewTitle: (board) => `复盘（${board}）`,
  backToGame: "回到对局",
  thinking: "是失误，还是运气不好？",
  loss: {
    forcedGuess: (risk) => `运气不好：当时没有安全的格子，这一步的风险是 ${risk}。`,
    needlessGuess: (risk) => `当时有安全的格子，这一步的风险是 ${risk}。`,
    provableMine: () => "从数字可以看出那是雷。",
  },
  safeInstead: (place) => `${place}当时是安全的。`,
  safeAlone: (place) => `单独翻开${place}当时是安全的。`,
  safeUnderFlag: (place) => `${place}的旗子下面当时是安全的。`,
  wasMine: (place) => `${place}必定是雷。`,
  wasWrongFlag: (place) => `${place}的旗子必定插错了。`,
  lostChord: (flags, mines) => `圆圈里的数字旁有 ${flags} 面旗子插错了，所以连带翻开了 ${mines} 颗雷。`,
  clash: (usesCounter) => `它旁边的旗子不可能全对：那样就不符合圈出的数字${usesCounter ? "和剩余雷数" : ""}。`,
  signs: {
    move: "这一步",
    hit: "踩到的雷",
    wrong: "插错的旗子",
    proof: "推理依据",
    second: "第二个数字",
    counted: "已证实的旗子",
    unproved: "未证实的旗子",
    safe: "当时安全",
    uncovered: "当时还没翻开",
    wasted: "多余的点击",
  },
  timing: {
    title: "时间花在了哪里",
    orMore: (seconds) => `${seconds} 秒以上`,
    longest: "最长停顿",
    pattern: "定式",
    lesson: "相关课程",
    aGuess: "猜测",
    mineCount: "剩余雷数",
    numbers: (count) => `${count} 个数字`,
    noLongWait: "没有明显的停顿。",
    waited: (time) => `停顿了 ${time}`,
    guessed: (place) => `当时没有一定安全的格子，最后在${place}猜了一步。`,
    needlessGuess: (place) => `最后在${place}猜了一步，其实不必猜。`,
    noWaste: "没有多余的点击。",
    wasted: (count, clicks, parts) => `${clicks} 次点击中有 ${count} 次是多余的：${parts.join("，")}。`,
    idle: (count) => `${count} 次没有任何作用`,
    slips: (count) => `${count} 次踩雷被冻结`,
    marks: (count) => `${count} 次是连带翻开没用到的标记`,
  },
  practiseFromHere: "从这里开始练习",
  lessRisky: (risk) => `最好的猜法风险是 ${risk}。`,
  verdicts: {
    safe: "安全",
    forcedGuess: "不得不猜",
    needlessGuess: "不必要的猜测",
    provableMine: "可推出是雷",
    tooComplex: "太复杂",
  },
  moveOf: (move, moves) => `第 ${move} 步，共 ${moves} 步`,
  opened: (place) => `翻开了${place}。`,
  chorded: (place) => `点${place}的数字，连带翻开了它周围的格子。`,
  legend: "这是走这一步之前的雷区。每个没翻开的格子显示它是雷的概率（%）。",
  move: "步",
  verdict: "结论",
  risk: "风险",
  notSafe: "有风险的几步",
  allMoves: "翻开了格子的每一步",
  showMe: "带我去看",
  previousMove: "上一步",
  nextMove: "下一步",
  help: {
    gives: "规则和操作",
    goal: "有些格子下面藏着地雷。把其他格子全部翻开，你就赢了！",
    open: { title: "翻开格子", text: "点任意一个格子。第一格一定安全。翻到空白格时，它周围的格子会自动翻开。" },
    numbers: { title: "看懂数字", text: "数字表示有几颗雷挨着这一格，斜角也算。这个 2 挨着两颗雷。" },
    flag: {
      title: "给地雷插旗",
      text: "这里每个 1 都只挨着一个没翻开的格子，所以那一格一定是雷。给它插上旗子：用右键点它，或者用手指按住它。",
    },
    chord: {
      title: "翻开安全的格子",
      text: "中间的 1 旁边已经有一面旗子，所以它周围的其他格子都安全。点一下这个数字，就能把它们一起翻开。",
    },
    lose: { title: "别翻到地雷", text: "翻到地雷，这一局就结束了。谁都会遇到！按一下黄色的脸，重新开始吧。" },
    counters: "左边的数字是雷数减去旗子数，右边的数字是你用了多少秒。",
    stuck: "想不出来？按“提示”，游戏会告诉你一步确定的走法和理由。打开“无猜”，只靠动脑就一定能赢。",
    controls: "操作",
    gestures: [
      ["左键或轻点", "翻开格子。点旗子已插够的数字，会翻开它周围的格子。"],
      ["右键、Ctrl+点击或长按", "依次设为旗子、问号、无标记。长按时间可以在设置里调整。"],
      ["左右键同按或中键", "数字周围的旗子插够后，翻开它周围的格子。"],
      ["“翻开／插旗”开关", "选择轻点的作用。长按则是另一种。"],
      ["方向键、Home、End", "在雷区中移动。"],
      ["回车或空格", "相当于轻点。"],
      ["F", "插旗。"],
      ["N、F2 或点黄色的脸", "开始新的一局。"],
    ],
  },
};
