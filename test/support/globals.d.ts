// What a page has, for the functions that tests hand to `page.evaluate`.
declare const game: any, foundry: any, CONFIG: any, CONST: any, Hooks: any, ui: any, canvas: any, Roll: any;
declare const Macro: any;
declare const Actor: any, Item: any, ChatMessage: any, Combat: any, Scene: any, fromUuid: any, fromUuidSync: any;
declare const User: any;
