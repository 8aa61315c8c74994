import { openFeature } from "../platform/loader.jsx";
import { FileButton } from "../ui/fields.jsx";

export function PictureButton() {
  return (
    <FileButton accept="image/*" testId="picture" onFile={(file) => openFeature("picture", file)}>
      Picture
    </FileButton>
  );
}
