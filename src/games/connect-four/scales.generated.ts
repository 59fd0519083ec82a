// Fitted for connect-four by `parlor fit-dial`, and from 0.8 up as docs/board-games.md says.
export const SCALES = {
  "default": {"points":[[0,746],[0.05,819],[0.1,910],[0.15,1039],[0.2,1142],[0.25,1197],[0.3,1249],[0.35,1313],[0.4,1373],[0.45,1437],[0.5,1503],[0.55,1579],[0.6,1654],[0.65,1725],[0.7,1786],[0.75,1850],[0.8,1921],[0.85,2025],[0.9,2102],[0.95,2156],[1,2203]],"levels":{"easy":921,"medium":1300,"hard":1624,"master":2203}},
} as const;
