// Runs in the browser. Each engine loads a sheet as docs/sheets.md says to, and is stepped by hand
// so that nothing depends on the clock.

const SIZE = 256; // of the canvas, in pixels
const PLACE = { x: 128, y: 200 }; // of the sprite

// An engine starts a clip, and returns a function that advances by milliseconds and draws.
async function startPhaser(script, { name, clip, flipped }, json, canvas) {
  const Phaser = await import(script);
  const scene = await new Promise((ready) => {
    const scene = {
      preload() {
        this.load.aseprite(name, `${name}.png`, `${name}.json`);
      },
      create() {
        ready(this);
      },
    };
    new Phaser.Game({
      type: Phaser.WEBGL,
      canvas,
      width: SIZE,
      height: SIZE,
      backgroundColor: "#fff",
      banner: false,
      audio: { noAudio: true },
      scene,
    });
  });
  scene.game.loop.sleep();
  const sprite = scene.add.sprite(PLACE.x, PLACE.y, name).setFlipX(flipped);
  if (clip === name) {
    const frames = json.frames.map((f) => ({ key: name, frame: f.filename, duration: f.duration }));
    scene.anims.create({ key: name, frames });
  } else {
    scene.anims.createFromAseprite(name, null, sprite);
  }
  sprite.play({ key: clip, repeat: -1 });
  return (milliseconds) => scene.game.step(0, milliseconds);
}

async function startPixi(script, { name, clip, flipped }, json, canvas) {
  const { AnimatedSprite, Assets, autoDetectRenderer, Container } = await import(script);
  const renderer = await autoDetectRenderer({ canvas, width: SIZE, height: SIZE, background: "#fff" });
  const sheet = await Assets.load({ src: `${name}.json`, data: { cachePrefix: `${name}/` } });
  const tag = sheet.data.meta.frameTags.find((tag) => tag.name === clip);
  const sprite = new AnimatedSprite({ textures: sheet.animations[clip], autoUpdate: false });
  sprite.animationSpeed = sprite.totalFrames / tag.time / 60;
  sprite.position.set(PLACE.x, PLACE.y);
  sprite.scale.x = flipped ? -1 : 1;
  sprite.play();
  const stage = new Container({ children: [sprite] });
  return (milliseconds) => {
    sprite.update({ deltaTime: (milliseconds * 60) / 1000 });
    renderer.render(stage);
  };
}

function pixelsOf(paint) {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext("2d");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, SIZE, SIZE);
  paint(context);
  return context.getImageData(0, 0, SIZE, SIZE).data;
}

// Plays a clip twice over. In the middle of each frame, compares the engine's canvas with that cell
// of the sheet, its pivot put at PLACE. Returns the greatest difference in a channel, for each frame.
export async function play(script, request) {
  const json = await (await fetch(`${request.name}.json`)).json();
  const image = await createImageBitmap(await (await fetch(json.meta.image)).blob());
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const start = script.includes("phaser") ? startPhaser : startPixi;
  const advance = await start(script, request, json, canvas);

  const tag = json.meta.frameTags.find((tag) => tag.name === request.clip);
  const frames = json.frames.slice(tag.from, tag.to + 1);
  return [...frames, ...frames].map(({ frame: { x, y, w, h }, duration }) => {
    advance(duration / 2);
    const shown = pixelsOf((context) => context.drawImage(canvas, 0, 0));
    advance(duration / 2);
    const wanted = pixelsOf((context) => {
      context.setTransform(request.flipped ? -1 : 1, 0, 0, 1, PLACE.x, PLACE.y);
      context.drawImage(image, x, y, w, h, -json.meta.pivot.x, -json.meta.pivot.y, w, h);
    });
    return shown.reduce((most, value, i) => Math.max(most, Math.abs(value - wanted[i])), 0);
  });
}
