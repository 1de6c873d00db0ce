// A view's controls. A place is where a control stands, and a setting is a place for each control.

export class Controls {
  constructor(panel, plans) {
    this.plans = plans;
    this.rows = [...panel.children];
    this.reset();
    for (const field of panel.querySelectorAll(":disabled")) field.disabled = false;
  }

  reset() {
    this.chosen = this.plans.map((plan) => plan.start);
  }

  /** A control that another has pushed aside returns to its chosen place as soon as it can. */
  setting(chosen = this.chosen) {
    const places = [];
    for (const wish of chosen) places.push(nearestFirst(this.offered(places), wish)[0]);
    return places;
  }

  /** The places open to the control that comes after these. */
  offered(before) {
    const { limits, stops } = this.plans[before.length];
    return limits[before] ?? stops.map((stop) => stop.place);
  }

  stop(which, place) {
    return this.plans[which].stops.find((stop) => stop.place === place);
  }

  /** The setting as [name, value] pairs, for an address. */
  pairs() {
    return this.setting().map((place, which) => [this.plans[which].name, this.stop(which, place).value]);
  }

  /** The settings that one control can reach, the nearest first. */
  sweep(which) {
    const now = this.setting();
    const places = nearestFirst(this.offered(now.slice(0, which)), now[which]);
    return places.map((place) => this.setting(Object.assign([...this.chosen], { [which]: place })));
  }

  holding(element) {
    return this.rows.findIndex((row) => row.contains(element));
  }

  /** Take in what the reader did to a field. */
  read(field) {
    const which = this.holding(field);
    const offered = this.offered(this.setting().slice(0, which));
    this.chosen[which] = field.type === "range" ? offered[field.value] : Number(field.value);
  }

  /** Put every field at the setting. */
  place() {
    this.setting().forEach((place, which, setting) => {
      const field = this.rows[which].querySelector(`[type=range], select, [type=radio][value="${place}"]`);
      if (field.type === "radio") field.checked = true;
      else if (field.type !== "range") field.value = place;
      else {
        const offered = this.offered(setting.slice(0, which));
        field.max = offered.length - 1;
        field.value = offered.indexOf(place);
        field.setAttribute("aria-valuetext", this.stop(which, place).readout);
      }
    });
  }

  /** Write a setting beside the sliders. This waits for its picture, so that the two agree. */
  label(setting) {
    setting.forEach((place, which) => {
      this.rows[which].querySelector(".view-readout")?.replaceChildren(this.stop(which, place).readout);
    });
  }
}

function nearestFirst(places, to) {
  return [...places].sort((a, b) => Math.abs(a - to) - Math.abs(b - to));
}
