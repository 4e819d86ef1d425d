export const en = {
  name: "Replay",
  title: (board: string) => `Replay (${board})`,
  play: "Play",
  pause: "Pause",
  first: "Start",
  last: "End",
  speed: "Speed",
  seek: "Go to move",
  go: "Go",
  covered: "Before the first move.",
  actions: { open: "Open", chord: "Chord", flag: "Flag", question: "Question mark", unmark: "Clear the mark" },
  did: (action: string, place: string, time: string) => `${action}: ${place}, at ${time}.`,
  import: {
    title: "Import a board",
    intro: (megabytes: number) =>
      `Practise on a board from another program. We read MBF (binary or hex) and RAWVF, up to ${megabytes} MiB.`,
    file: "Choose a file",
    text: "Or paste it here",
  },
};

export const zh: typeof en = {
  name: "回放",
  title: (board) => `回放（${board}）`,
  play: "播放",
  pause: "暂停",
  first: "开头",
  last: "结尾",
  speed: "速度",
  seek: "跳到某一步",
  go: "跳转",
  covered: "第一步之前。",
  actions: { open: "翻开", chord: "连带翻开", flag: "插旗", question: "标问号", unmark: "清除标记" },
  did: (action, place, time) => `${action}：${place}，时间 ${time}。`,
  import: {
    title: "导入雷区",
    intro: (megabytes) => `用其他程序的雷区来练习。支持 MBF（二进制或十六进制）和 RAWVF，最大 ${megabytes} MiB。`,
    file: "选择文件",
    text: "或粘贴在这里",
  },
};
