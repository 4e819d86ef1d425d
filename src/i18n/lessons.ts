export const en = {
  startOver: "Start over",
};

export const zh: typeof en = {
  startOver: "重新开始",
};
