export const en = {
  title: "What we store",
  lead: "There are no accounts, adverts or trackers. Nothing about you is stored until you play, or change or send something.",
  cookie: {
    term: "A cookie",
    text: (days: number) =>
      `It holds a random code that stands for you, and lasts ${days} days from your last move or change. We store only its hash.`,
  },
  player: {
    term: "Your name, settings, totals, badges, cleared dailies and finished lessons",
    text: (idleDays: number, blankDays: number) =>
      `We also note when you first came and last played. If you have never won and none of your games is left, all this can go after ${idleDays} days away, or ${blankDays} if there is nothing to keep. Otherwise it stays until you delete it.`,
  },
  games: {
    term: "Your games",
    text: (unfinishedDays: number, unrankedDays: number) =>
      `Each move is stored with its time. Of an imported replay we keep its moves, its date and the name in it, and not the file. An unfinished game is kept for ${unfinishedDays} days, and a loss or an unranked win for ${unrankedDays}. Ranked wins and games in a challenge stay until you delete them.`,
  },
  studies: {
    term: "What you have to learn",
    text: (drills: number) =>
      `When you open your progress or your drills, the solver studies your recent games. We keep its findings, and up to ${drills} drills with whether you have passed them. Only you see these, and each goes when its game does.`,
  },
  source: {
    term: "Where you play from",
    text: (days: number) =>
      `The game writes your network address to neither its database nor its log. A ranked win or a report carries a keyed hash of it for ${days} days, so that the owner can clear up after a cheat. A hash that the owner blocks or acts on is kept longer.`,
  },
  shown: {
    term: "What others see",
    text: "Your name, totals, badges, streak and ranked wins with their replays, and any game whose link they have. If you allow it in Settings, they can follow you from that game to your next. The owner also sees reports, and a log of what they have done to scores and players.",
  },
  deleting: "Deleting it",
  copies: (days: number) =>
    `A copy stays in the owner's backups until those are replaced. An upgrade or a restore leaves a copy too, which the server deletes after ${days} days. We keep a hash of your page's id, so that restoring a copy deletes you again, unless that record has been lost too.`,
  howToDelete:
    "On your own page you can download your games, or delete everything. Each day's count of players and games names nobody, and is kept. So are your places in a room's races, without your name.",
  yourPage: "Go to your page",
  contact: "Contact",
  noContact: "The owner of this site has not given a contact.",
};

export const zh: typeof en = {
  title: "我们保存什么",
  lead: "这里没有账号、广告或跟踪器。在你开始玩、修改或提交内容之前，我们不保存任何关于你的数据。",
  cookie: {
    term: "一个 Cookie",
    text: (days) => `里面是一串代表你的随机码，从你最后一次操作起保留 ${days} 天。我们只保存它的哈希值。`,
  },
  player: {
    term: "你的名字、设置、统计、徽章、扫清的每日一局和学完的课程",
    text: (idleDays, blankDays) =>
      `我们还会记下你第一次来和最近一次玩的时间。如果你从未赢过，也没有留下任何对局，这些数据可在你离开 ${idleDays} 天后删除；若没有可保留的内容，则是 ${blankDays} 天。否则会一直保留，直到你删除。`,
  },
  games: {
    term: "你的对局",
    text: (unfinishedDays, unrankedDays) =>
      `每一步都连同时间一起保存。导入的录像只保存操作、日期和其中的名字，不保存文件本身。没玩完的对局保留 ${unfinishedDays} 天，输掉的和不计排名的胜局保留 ${unrankedDays} 天。计入排名的胜局和挑战中的对局会一直保留，直到你删除。`,
  },
  studies: {
    term: "你可以改进的地方",
    text: (drills) =>
      `你打开“你的进步”或“练习题”时，求解器会分析你最近的对局。我们保存分析结果，以及最多 ${drills} 道练习题和你是否已通过。这些只有你能看到，并随各自的对局一起删除。`,
  },
  source: {
    term: "你从哪里来",
    text: (days) =>
      `游戏不会把你的网络地址写进数据库或日志。计入排名的胜局和举报会附带该地址的带密钥哈希值，保留 ${days} 天，方便站长清理作弊记录。被站长封禁或处理过的哈希值会保留更久。`,
  },
  shown: {
    term: "别人能看到什么",
    text: "你的名字、统计、徽章、连续天数、计入排名的胜局及其回放，以及他们拿到链接的对局。如果你在设置中允许，他们还能从那一局跟随你进入下一局。站长还能看到举报，以及自己处理成绩和玩家的记录。",
  },
  deleting: "如何删除",
  copies: (days) =>
    `站长的备份里会留有副本，直到备份被替换。升级或恢复数据也会留下一份副本，服务器会在 ${days} 天后将其删除。我们会保留你个人页面编号的哈希值，以便从副本恢复时再次删除你的数据，除非这条记录也已丢失。`,
  howToDelete:
    "在你的个人页面可以下载对局，或删除全部数据。每天的玩家数和对局数不涉及任何个人，会一直保留。你在房间竞速中的名次也会保留，但不再带名字。",
  yourPage: "前往你的页面",
  contact: "联系方式",
  noContact: "本站站长还没有留下联系方式。",
};
