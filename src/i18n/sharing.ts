export const en = {
  title: "Share",
  watch: {
    live: {
      title: "Watch live",
      gives: "A friend sees each move, and the mines once the game ends. They cannot move.",
    },
    finished: {
      title: "Watch this finished game",
      gives: "It shows where all the mines are, with the result and the replay.",
    },
  },
  onlyFinishers: (gives: string) => `${gives} For now, it opens only for people who have finished this board.`,
  refresh: "Refresh the board",
  challenge: {
    title: "Challenge a friend",
    gives: "They play this board with its mines hidden, and their result goes in a table with the others.",
    later: "When the game ends, a friend can try your board.",
    make: "Try my board: get a challenge link",
  },
  inviteTitle: "Play together",
  inviteGives: (most: number) =>
    `Friends move on one board with you, up to ${most} of you in all. The game is not ranked.`,
  silent: "This page has stopped hearing from the server, so it may be out of date. Reconnecting…",
  abandoned: {
    movedOn: (name: string) => `${name} has left this game unfinished, and gone on to another.`,
    idle: (name: string) => `${name} has made no move for a while. If they come back, you will see it here.`,
  },
  follow: "Watch their latest game",
  makeInvitation: "Play together: get an invitation link",
  playTogether: "Play together on a new board",
  tryAgain: "Try this board again",
  files: "Download:",
  boardFile: "board (MBF)",
  replayFile: "replay (RAWVF)",
};

export const zh: typeof en = {
  title: "分享",
  watch: {
    live: { title: "实时观战", gives: "朋友能看到每一步，结束后还能看到地雷的位置，但不能操作。" },
    finished: { title: "观看已结束的这一局", gives: "会显示所有地雷的位置，以及结果和回放。" },
  },
  onlyFinishers: (gives) => `${gives}目前只有玩完这个雷区的人才能查看。`,
  refresh: "刷新雷区",
  challenge: {
    title: "向朋友发起挑战",
    gives: "朋友在看不到地雷的情况下玩这个雷区，成绩会和大家的列在同一个榜上。",
    later: "这一局结束后，可以请朋友试试你的雷区。",
    make: "试试我的雷区：生成挑战链接",
  },
  inviteTitle: "一起玩",
  inviteGives: (most) => `朋友和你在同一个雷区上操作，最多 ${most} 人。这一局不计入排名。`,
  silent: "这个页面收不到服务器的消息，内容可能已经过时。正在重新连接…",
  abandoned: {
    movedOn: (name) => `${name} 没玩完这一局，已经开了另一局。`,
    idle: (name) => `${name} 已经有一阵子没有操作了。如果对方回来，你会在这里看到。`,
  },
  follow: "观看对方最新的一局",
  makeInvitation: "一起玩：生成邀请链接",
  playTogether: "开一个新雷区一起玩",
  tryAgain: "再试一次这个雷区",
  files: "下载：",
  boardFile: "雷区（MBF）",
  replayFile: "录像（RAWVF）",
};
