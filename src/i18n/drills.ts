export const en = {
  title: "Drills",
  gives: "From your own games",
  task: "Find a safe cell",
  causes: {
    provableMine: "From a game of yours, turned around. You opened a mine here.",
    needlessGuess: "From a game of yours, turned around. You guessed here, though a cell was safe.",
    hesitation: "From a game of yours, turned around. You stopped to think here.",
    generated: "Open a cell that the numbers prove safe.",
  },
  imported: {
    provableMine: (name: string) => `From an imported game, turned around. ${name} opened a mine here.`,
    needlessGuess: (name: string) =>
      `From an imported game, turned around. ${name} guessed here, though a cell was safe.`,
    hesitation: (name: string) => `From an imported game, turned around. ${name} stopped to think here.`,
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
  passed: "Passed! This one will not come back.",
  willReturn: "It will come back until your first try is right.",
  next: "Next drill",
  lesson: "Take the lesson on this",
};

export const zh: typeof en = {
  title: "练习题",
  gives: "来自你自己的对局",
  task: "找出一个安全的格子",
  causes: {
    provableMine: "来自你的对局，换了个方向。当时你在这里踩了雷。",
    needlessGuess: "来自你的对局，换了个方向。当时明明有安全的格子，你却猜了。",
    hesitation: "来自你的对局，换了个方向。当时你在这里停下来想了一会儿。",
    generated: "翻开一个能由数字证明安全的格子。",
  },
  imported: {
    provableMine: (name) => `来自导入的对局，换了个方向。${name} 在这里踩了雷。`,
    needlessGuess: (name) => `来自导入的对局，换了个方向。当时明明有安全的格子，${name} 却猜了。`,
    hesitation: (name) => `来自导入的对局，换了个方向。${name} 在这里停下来想了一会儿。`,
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
