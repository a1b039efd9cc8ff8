import { tsPlugin } from "@sveltejs/acorn-typescript";

export default () => tsPlugin();
