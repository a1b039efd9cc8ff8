import { RE2JS, RE2JSSyntaxException } from "re2js";

export default () => ({ RE2JS, RE2JSSyntaxException });
