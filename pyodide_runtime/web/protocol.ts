// The JSON that passes between the page and `dagschool.service.handle`. Python defines it, in `dagschool/protocol`.

import type { Exercise, Problem } from "./protocol.generated";

export type * from "./protocol.generated";

export type Result<T> = (T & { error?: undefined }) | (Partial<T> & { error: Problem });

export type Kind = Exercise["kind"];
/** The answer to each kind of exercise. */
export type Answers = { [E in Exercise as E["kind"]]: E["solution"] };
