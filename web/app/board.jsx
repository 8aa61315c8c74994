import { Grid } from "../ui/grid.jsx";
import { tileName } from "../ui/notation.js";
import { reading } from "./solution.js";
import { doubted, picked, traced } from "./stage.js";

/**
 * The current board, with the picked word's path.
 * @param {Partial<import("../ui/grid.jsx").GridProps>} props
 */
export function Board(props) {
  const { played, bonus, values } = reading.value;
  const route = traced.value && { path: traced.value.path, word: picked.value?.word };
  const doubts = doubted.value;
  /** @param {Position} at */
  const mark = (at) => props.mark?.(at) || (doubts.includes(tileName(at)) && "doubt");
  return <Grid rows={played} bonus={bonus} values={values} {...props} {...route} mark={mark} />;
}
