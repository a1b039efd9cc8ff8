import { defineConfig } from "vite";

/** Serves the build to the tests. Each test starts with an empty cache, so compressing its files again would be slow. */
export default defineConfig({
  plugins: [
    {
      name: "uncompressed",
      configurePreviewServer({ middlewares }) {
        middlewares.use((request, _response, next) => {
          request.headers["accept-encoding"] = "identity";
          next();
        });
      },
    },
  ],
});
