export const en = {
  name: "Learn",
  description: "Ten short lessons in Minesweeper, each played on a real board.",
  count: (done: number, all: number) => `${done} of ${all}`,
  done: "done",
  step: (step: number, steps: number) => `${step}/${steps}`,
  startOver: "Start over",
  right: "Yes!",
  keepGoing: "Yes! Keep going.",
  otherMine: "That is a mine, yes. Now do what the step asks.",
  finished: "Lesson done!",
  unlucky: "The right guess, and bad luck.",
  next: "Next",
  nextLesson: "Next lesson",
  all: "All lessons",
  play: "Play a game",
  slips: {
    mine: "That is a mine! Try again.",
    safe: "That cell is safe, so it needs no flag.",
    unsure: "You cannot be sure of that cell yet. Each cell now shows its chance of a mine, in percent. Try again.",
    risky: "Another cell is less risky. Each now shows its chance of a mine, in percent. Try again.",
    flagged: "A mine is under that flag. Try another cell.",
    flagsFirst: "This number needs its flags first.",
    unasked: "That is safe, but this step asks for another move. Follow the hand.",
    alreadyOpen: "That cell is open already. Try a closed one.",
  },
  lessons: {
    numbers: {
      title: "Numbers",
      prompts: [
        "1 means one mine is next to it. The flag is on it. Open the other cell!",
        "2 means two mines. Both have flags. Open the safe cell!",
        "One cell is safe. One is a mine. Open the safe one!",
      ],
    },
    flags: {
      title: "Flags",
      prompts: [
        "This 1 touches one closed cell. It is a mine! Press Flag, then the cell.",
        "This 2 touches two closed cells. Flag them both!",
        "Flag the mine. Then press Open, and open the rest!",
      ],
    },
    chords: {
      title: "Open many at once",
      prompts: [
        "This 1 has its flag. Press the 1!",
        "Flag the mine. Then press the 1. That is called a chord!",
        "The 2 needs one more flag. Then press the 2!",
      ],
    },
    "1-1": {
      title: "The 1-1 pattern",
      prompts: [
        "The first 1 has its mine in two cells. The second 1 touches both, so its third cell is safe. Open it.",
        "Find the 1-1 that starts at a wall. Open the third cell from that wall.",
        "The two 1s share one mine. Open both cells that only the second 1 touches.",
      ],
    },
    "1-2": {
      title: "The 1-2 pattern",
      prompts: [
        "The 2 can share only one mine with the 1. Its other mine is in its third cell. Flag it.",
        "Find the 1 with a 2 on its right. Flag the cell past the 2, and open the cell past the 1.",
        "Now find the 2 with a 1 on its right. Flag past the 2, and open past the 1.",
      ],
    },
    "1-2-1": {
      title: "The 1-2-1 pattern",
      prompts: [
        "This is 1-2 from both sides, so the mines are beside the 1s. Flag them, and open the rest.",
        "Find the 1-2-1. Flag its two mines, and open the rest.",
      ],
    },
    "1-2-2-1": {
      title: "The 1-2-2-1 pattern",
      prompts: [
        "Here 1-2 from both sides puts the mines beside the 2s. Flag them, and open the rest.",
        "Find the 1-2-2-1. Flag its two mines, and open two cells on each side of them.",
      ],
    },
    reducing: {
      title: "Take away the flags",
      prompts: [
        "Each 2 has one flag, so it lacks just one mine. That makes a 1-1. Open the safe cell.",
        "Take the flag away from the 3, and a 1-2 is left. Flag its mine.",
        "Take the flag away from 2-3-2. What is left? Flag the mines, and open the rest.",
      ],
    },
    counting: {
      title: "Count the mines",
      prompts: [
        "The counter at the top left says 0 mines are left. So the last cell is safe. Open it.",
        "One mine is left, and it touches the 1. Open all the cells away from the 1.",
        "Two mines are left, and each 1 needs its own. Open both cells that touch no 1.",
      ],
    },
    guessing: {
      title: "The best guess",
      prompts: [
        "No cell is safe. Each shows its chance of a mine, in percent. Open one of the lowest.",
        "One mine among eight cells is a better bet than one among three. Make the best guess.",
        "Two mines are left, and one touches the 1. Is it safer near the 1, or far away?",
      ],
    },
  },
};

export const zh: typeof en = {
  name: "学习",
  description: "十节扫雷小课，每节都在真正的雷区上玩。",
  count: (done, all) => `已学 ${done} 课，共 ${all} 课`,
  done: "已学完",
  step: (step, steps) => `${step}/${steps}`,
  startOver: "重新开始",
  right: "对啦！",
  keepGoing: "对啦！接着来。",
  otherMine: "这里确实是雷。现在来完成这一步吧。",
  finished: "这一课学完啦！",
  unlucky: "选得对，只是运气不好。",
  next: "下一步",
  nextLesson: "下一课",
  all: "全部课程",
  play: "玩一局",
  slips: {
    mine: "那是雷！再试一次。",
    safe: "那一格是安全的，不用插旗。",
    unsure: "那一格现在还不能确定。每格显示的是它是雷的概率（%）。再试一次。",
    risky: "还有风险更小的格子。每格显示的是它是雷的概率（%）。再试一次。",
    flagged: "旗子下面是雷。换一格吧。",
    flagsFirst: "先给这个数字插够旗子。",
    unasked: "这样是安全的，不过这一步要做的不是它。跟着小手点吧。",
    alreadyOpen: "那一格已经翻开了。点没翻开的格子吧。",
  },
  lessons: {
    numbers: {
      title: "数字",
      prompts: [
        "1 表示旁边有一颗雷，就在旗子下面。翻开另一格吧！",
        "2 表示有两颗雷，都插好旗了。翻开安全的那一格！",
        "一格安全，一格是雷。翻开安全的那一格！",
      ],
    },
    flags: {
      title: "插旗",
      prompts: [
        "这个 1 只挨着一个没翻开的格子，那就是雷！先点“插旗”，再点它。",
        "这个 2 只挨着两个没翻开的格子。都插上旗！",
        "给雷插旗。再点“翻开”，翻开剩下的格子！",
      ],
    },
    chords: {
      title: "一次翻开一片",
      prompts: ["这个 1 已经有旗子了。点一下 1！", "先给雷插旗，再点 1。这叫连带翻开！", "2 还差一面旗。插好再点 2！"],
    },
    "1-1": {
      title: "1-1 定式",
      prompts: [
        "第一个 1 的雷在两格之中。第二个 1 也挨着这两格，所以它的第三格安全。翻开它。",
        "找到靠边的 1-1。翻开从那一边数起的第三格。",
        "两个 1 共用一颗雷。翻开只挨着第二个 1 的那两格。",
      ],
    },
    "1-2": {
      title: "1-2 定式",
      prompts: [
        "2 和 1 最多共用一颗雷，所以另一颗在它的第三格。给它插旗。",
        "找到右边挨着 2 的那个 1。给 2 外侧的格子插旗，翻开 1 外侧的格子。",
        "这次找右边挨着 1 的那个 2：2 的外侧插旗，1 的外侧翻开。",
      ],
    },
    "1-2-1": {
      title: "1-2-1 定式",
      prompts: [
        "从两边看都是 1-2，所以雷正对着两个 1。给雷插旗，翻开其余的格子。",
        "找到 1-2-1。给两颗雷插旗，翻开其余的格子。",
      ],
    },
    "1-2-2-1": {
      title: "1-2-2-1 定式",
      prompts: [
        "从两边看都是 1-2，这次雷正对着两个 2。给雷插旗，翻开其余的格子。",
        "找到 1-2-2-1。给两颗雷插旗，再把它们两边各翻开两格。",
      ],
    },
    reducing: {
      title: "减去旗子",
      prompts: [
        "每个 2 都有一面旗，只差一颗雷，这就成了 1-1。翻开安全的格子。",
        "从 3 里减去旗子，就剩下 1-2。给它的雷插旗。",
        "从 2-3-2 里减去旗子，还剩什么？给雷插旗，翻开其余的格子。",
      ],
    },
    counting: {
      title: "数雷",
      prompts: [
        "左上角的计数器显示还剩 0 颗雷，所以最后一格是安全的。翻开它。",
        "只剩一颗雷，而且挨着 1。把不挨着 1 的格子都翻开。",
        "还剩两颗雷，两个 1 各占一颗。把不挨着 1 的两格都翻开。",
      ],
    },
    guessing: {
      title: "最好的猜法",
      prompts: [
        "没有安全的格子。每格显示它是雷的概率（%）。翻开概率最低的一格。",
        "八格里有一颗雷，比三格里有一颗更安全。选最好的一格来猜。",
        "还剩两颗雷，一颗挨着 1。离 1 近更安全，还是远更安全？",
      ],
    },
  },
};
