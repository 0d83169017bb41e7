import { CONST } from "../common/constants";

const { PLAYER, ASSISTANT, GAMEMASTER } = CONST.USER_ROLES;

/** The users of a world that names none of its own. */
export const USERS = {
  gm: { _id: "gamemaster000000", name: "Gamemaster", role: GAMEMASTER, color: "#c0392b" },
  assistant: { _id: "assistant0000000", name: "Assistant", role: ASSISTANT, color: "#b9770e" },
  player1: { _id: "player1000000000", name: "Player 1", role: PLAYER, color: "#2874a6" },
  player2: { _id: "player2000000000", name: "Player 2", role: PLAYER, color: "#1e8449" },
  player3: { _id: "player3000000000", name: "Player 3", role: PLAYER, color: "#7d3c98" },
  player4: { _id: "player4000000000", name: "Player 4", role: PLAYER, color: "#117a8b" },
};

export type UserName = keyof typeof USERS;
