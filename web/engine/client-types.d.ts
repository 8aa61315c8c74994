import type { Operations } from "./bridge.js";

export interface Options<Progress> {
  /** Aborting rejects, after a last `onProgress` if `keepsProgress` is set. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  keepsProgress?: boolean;
}

type Name = keyof Operations;
type Call<Named extends Name> = (
  request: Operations[Named]["request"],
  options?: Options<Operations[Named]["progress"]>,
) => Promise<Operations[Named]["reply"]>;

/** The bridge's "module.name" operations, as `python.module.name`. */
export type Python = {
  [Module in Name extends `${infer First}.${string}` ? First : never]: {
    [Named in Name as Named extends `${Module}.${infer Last}` ? Last : never]: Call<Named>;
  };
};
