export {
  BytesList,
  Example,
  Feature,
  FeatureList,
  FeatureLists,
  Features,
  FloatList,
  Int64List,
  SequenceExample,
} from "./messages/classes.ts";
export type { MessageJson } from "./messages/json.ts";
