const languages = { en: "English", zh: "简体中文" };

export const en = {
  title: "Settings",
  otherLanguage: { code: "zh", tag: "zh-Hans", name: "中文" },
  names: {
    theme: "Theme",
    zoom: "Size of the cells",
    language: "Language",
    questionMarks: "Question marks",
    sound: "Sound effects",
    music: "Music",
  },
  theme: { system: "Match my device", classic: "Classic", dark: "Dark" },
  zoom: { fit: "Fit the window", small: "Small", medium: "Medium", large: "Large", huge: "Huge" },
  language: { auto: "Match my browser", ...languages },
  switch: { on: "On", off: "Off" },
};

export const zh: typeof en = {
  title: "设置",
  otherLanguage: { code: "en", tag: "en", name: "English" },
  names: { theme: "主题", zoom: "格子大小", language: "语言", questionMarks: "问号标记", sound: "音效", music: "音乐" },
  theme: { system: "跟随设备", classic: "经典", dark: "深色" },
  zoom: { fit: "适应窗口", small: "小", medium: "中", large: "大", huge: "特大" },
  language: { auto: "跟随浏览器", ...languages },
  switch: { on: "开", off: "关" },
};
