export default {
  text: () => "<b>text</b>",
  fault: () => ({
    get size() {
      throw new Error("not loaded");
    },
  }),
};
