export const language = { name: "English", tag: "en", ideographic: false };
