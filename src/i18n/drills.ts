export const en = {
  title: "Drills",
  task: "Find a safe cell",
  causes: {
    provableMine:
      "This is from a game of yours, turned or mirrored. You opened a mine here that the numbers gave away.",
    needlessGuess: "This is from a game of yours, turned or mirrored. You guessed here, though a cell was safe.",
    hesitation: "This is from a game of yours, turned or mirrored. You stopped to think here.",
    generated: "Open a cell that the numbers prove safe. When drills from your own games are due, they come first.",
  },
  notices: {
    noDrill: "That game has no drill, so here is another.",
    contested: "Others can still play that game's board, so here is another drill.",
    studying: "Your games are still being studied.",
  },
  tapClosed: "Open a closed cell that must be safe. You need not set any flags.",
  right: "Right, that cell is safe.",
  mine: "That is a mine. Try again.",
  guess: (risk: string) => `That is a guess: the risk is ${risk}. Try again.`,
  lookAtNumbers: "Look at the ringed numbers.",
  lookAtCounter: "Look at how many mines are left.",
  passed: "You have passed this drill, so it will not come back.",
  willReturn: "This drill will come back another way round, until your first try is right.",
  next: "Next drill",
  lesson: "Take the lesson on this",
};

export const zh: typeof en = {
  title: "练习题",
  task: "找出一个安全的格子",
  causes: {
    provableMine: "这个局面来自你的对局，已旋转或翻转。当时你翻开了一颗从数字就能看出的雷。",
    needlessGuess: "这个局面来自你的对局，已旋转或翻转。当时明明有安全的格子，你却猜了。",
    hesitation: "这个局面来自你的对局，已旋转或翻转。当时你在这里停下来想了一会儿。",
    generated: "翻开一个能由数字证明安全的格子。如果有来自你对局的练习题，会先出那些题。",
  },
  notices: {
    noDrill: "那一局没有练习题，先做这一道吧。",
    contested: "别人还可以玩那一局的雷区，先做这一道吧。",
    studying: "你的对局还在分析中。",
  },
  tapClosed: "翻开一个一定安全的格子。不需要插旗。",
  right: "答对了，这一格是安全的。",
  mine: "这一格是雷。再试一次。",
  guess: (risk) => `这是在猜：风险是 ${risk}。再试一次。`,
  lookAtNumbers: "看看圈出的数字。",
  lookAtCounter: "看看还剩几颗雷。",
  passed: "这道题你已通过，不会再出现。",
  willReturn: "这道题会换个方向再出现，直到你一次答对。",
  next: "下一题",
  lesson: "学习相关课程",
};
