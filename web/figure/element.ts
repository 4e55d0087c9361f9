// <gait-pad>: brings the picture inside it to life. Until that has worked, it changes nothing.
import { fillShadow, messageOf } from "../dom";
import { fetchBytes, load } from "../host/load";
import { Controls } from "./controls";
import css from "./figure.css";
import markup from "./figure.html";
import { Player } from "./player";

export class GaitPad extends HTMLElement {
  private player?: Player;
  private visits = 0;

  /** The scene's time in seconds. Setting it pauses there. */
  get time(): number {
    return this.player?.time ?? NaN;
  }

  set time(seconds: number) {
    if (Number.isFinite(seconds)) this.player?.seek(seconds);
  }

  connectedCallback(): void {
    this.wake(++this.visits).catch((error: unknown) => this.giveUp(error));
  }

  disconnectedCallback(): void {
    this.visits++;
    this.stop();
  }

  private async wake(visit: number): Promise<void> {
    await load();
    const image = this.querySelector("img");
    if (!image) throw new Error("<gait-pad> needs an <img> inside it");
    const address = image.currentSrc || image.src;
    const png = await fetchBytes(address).catch((error: unknown) => {
      throw new Error(`${address} cannot be read (${messageOf(error)}); it must be on this site, or allow CORS`);
    });
    if (visit !== this.visits) return;

    const name = address.startsWith("data:") ? "picture.png" : (new URL(address).pathname.split("/").pop() ?? "");
    this.player = new Player(name || "picture.png", new Uint8Array(png), this, (error) => this.giveUp(error));
    new Controls(fillShadow(this, markup, css), this.player, image.alt);
    this.toggleAttribute("live", true);
  }

  private stop(): void {
    this.player?.close();
    this.player = undefined;
    this.toggleAttribute("live", false);
    if (this.shadowRoot) fillShadow(this, "<slot></slot>", "");
  }

  private giveUp(error: unknown): void {
    console.warn("gaitpad: the picture stays still. %s", messageOf(error));
    this.stop();
  }
}
