export const en = {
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
    "Stuck? Press Hint, and the game shows you a sure move and why. In Classic you sometimes have to guess. In No-guess, thinking is always enough.",
  controls: "Controls",
  gestures: [
    ["Left click, or tap", "Opens a cell. On a number that has all its flags, opens the cells around it."],
    ["Right click, or long press", "Sets a flag, then a question mark, then nothing."],
    ["Both buttons, or the middle one", "Opens the cells around a number that has all its flags."],
    ["The Open and Flag switch", "Chooses what a tap does. A long press does the other."],
    ["Arrows, Home, End", "Move around the board."],
    ["Enter or Space", "Does what a tap does."],
    ["F", "Sets a flag."],
    ["F2", "Starts a new game."],
  ],
};

export const zh: typeof en = {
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
  stuck: "想不出来？按“提示”，游戏会告诉你一步确定的走法和理由。经典模式有时只能靠猜；无猜模式只靠动脑就一定能赢。",
  controls: "操作",
  gestures: [
    ["左键或轻点", "翻开格子。点旗子已插够的数字，会翻开它周围的格子。"],
    ["右键或长按", "依次设为旗子、问号、无标记。"],
    ["左右键同按或中键", "数字周围的旗子插够后，翻开它周围的格子。"],
    ["“翻开／插旗”开关", "选择轻点的作用。长按则是另一种。"],
    ["方向键、Home、End", "在雷区中移动。"],
    ["回车或空格", "相当于轻点。"],
    ["F", "插旗。"],
    ["F2", "开始新的一局。"],
  ],
};
