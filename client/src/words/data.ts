import { some } from "./common";

interface Contents {
  dailies: number;
  classics: number;
  saved: number;
}

const listed = ({ dailies, classics, saved }: Contents) =>
  `${some(dailies, "daily result")}, ${some(classics, "classic result")} and ${some(saved, "saved game")}`;

export const words = {
  title: "Your data",
  intro:
    "Statistics, settings and saved games live only in this browser. A backup moves them to another.",
  backUp: "Back up",
  restore: "Restore",
  replace: "Replace my data",
  cancel: "Cancel",
  willReplace: (here: Contents, offered: Contents) =>
    `The file holds ${listed(offered)}. It will replace the settings, ${listed(here)} on this device.`,
  nothingChanged: "Nothing was changed.",
  tooLarge: "This file is over 5 MB, which is too large to be a backup.",
  notJson: (cause: string) => `This file is cut short, or is not JSON saved as UTF-8 (${cause}).`,
  notBackup: "This is not a Fair Mines backup. Choose a file made by Back up.",
  otherVersion: (version: string) =>
    `This backup’s version is ${version}, and this page reads only the number 1. If a newer release made it, reload first.`,
  unknownRecord: (key: string) => `This backup holds an unknown record, “${key}”.`,
  badRecord: (place: string, cause: string) => `This backup is damaged at ${place}: ${cause}.`,
  cannotWrite: "Storage is blocked or too full for this backup.",
  setAside: (count: number) =>
    `${some(count, "damaged record has", "damaged records have")} been set aside.`,
  saveAside: "Save a copy",
  discardAside: "Discard",
};
