import { FileButton } from "../ui/fields.jsx";
import { openFeature } from "./features.jsx";

export function PictureButton() {
  return (
    <FileButton accept="image/*" testId="picture" onFile={(file) => openFeature("picture", file)}>
      Picture
    </FileButton>
  );
}
