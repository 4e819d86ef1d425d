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
  inviteLink: (most: number) => `A friend can move on this board with you. There is room for ${most} people.`,
  makeInvitation: "Play together: get an invitation link",
  inviteWarning: "A game played together is not ranked.",
  startGroup: "Play together on a new board",
  revoke: "Revoke the invitation",
  leave: "Leave the group",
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
  inviteLink: (most) => `朋友可以和你一起操作这个雷区，最多 ${most} 人。`,
  makeInvitation: "一起玩：生成邀请链接",
  inviteWarning: "合作的对局不计入排名。",
  startGroup: "开一个新雷区一起玩",
  revoke: "撤销邀请",
  leave: "退出小组",
  tryAgain: "再试一次这个雷区",
  files: "下载：",
  boardFile: "雷区（MBF）",
  replayFile: "回放（RAWVF）",
};
