// The actions that a workspace's chain can hold, by the type of their subject.
import { sentence } from "../parts/words.js";

const VERBS = {
  routine: "created updated paused resumed disabled deleted key_rotated key_revoked",
  run: "started retried replayed signalled cancelled",
  operation: "started stopped",
  surface: "created updated promoted rolled_back followed unfollowed",
  release: "created verified revoked",
  obligation: "acknowledged",
  app: "created",
  repository: "created confirmed",
  seed: "created",
  key: "created revoked",
  target: "created updated deleted",
  semaphore: "limit_changed reset",
  workspace: "created updated secret_rotated",
};

const options = (names) => Object.fromEntries(names.map((name) => [name, sentence(name)]));

export const SUBJECTS = { "": "Any subject", ...options(Object.keys(VERBS)) };

export const ACTIONS = {
  "": "Any action",
  ...options(Object.entries(VERBS).flatMap(([subject, verbs]) => verbs.split(" ").map((verb) => `${subject}.${verb}`))),
};
