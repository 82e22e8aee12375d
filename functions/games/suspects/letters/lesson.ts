export const PITCH = "Follow the leads of a written mystery together, card by card, and answer its questions.";

export const LESSON = [
  "You solve a written mystery, together if there are several of you. Each move follows a lead: everyone reads its card, which may open more leads. There is no turn order, and one reply can follow several leads, a line each.",
  "Three times you stop to answer the case's questions. An answer scores 5, 4 or 3 if it has been right since the first, second or last time, so choose leads that will tell you most, and always guess.",
];
