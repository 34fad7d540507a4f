// The Set-up tab: lidars, cameras, landmarks, trackers, projectors and lights.

import { connection } from "../../connection.js";
import { camerasSection } from "../devices/cameras.js";
import { lidarsSection } from "../devices/lidars.js";
import { calibrationSection, resumeTool, showTrackers } from "../setup/calibration.js";
import { lightsSection } from "../setup/lights.js";
import { projectorsSection } from "../setup/projectors.js";
import { selectTool } from "../viewport/tools.js";
import { landmarksSection } from "./landmarks.js";
import { addTab, presentOnly } from "./tabs.js";

const { panel, on } = addTab("Set-up", true);
panel.append(
  presentOnly(lidarsSection, camerasSection, landmarksSection, calibrationSection, projectorsSection, lightsSection),
);

on("figures", showTrackers);

let wasActive = false;
connection.on("tab rewound", () => {
  const isActive = !panel.hidden && !connection.isPast;
  if (isActive) resumeTool();
  else if (wasActive) selectTool();
  wasActive = isActive;
});
