import { type Data, type Doc, host, typeLabel } from "../host";
import { FilePicker } from "../ux/file-picker";
import type { FormDataExtended } from "../ux/form-data";
import { ApplicationV2 } from "./application";
import type { HeaderControl, Options, RenderOptions } from "./options";

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  const data = this._prepareSubmitData(event, form, formData, updateData as Data | undefined);
  await this._processSubmitData(event, form, data, options);
}

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (target.nodeName !== "IMG") throw new Error("The editImage action works only on an <img> element.");
  if (!this.isEditable) return;
  const current = host.foundry.utils.getProperty(this.document._source, target.dataset.edit ?? "");
  const callback = (path: string): void => {
    target.setAttribute("src", path);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  await new FilePicker({ type: "image", current, callback }).browse();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  get document(): Doc {
    return this.options.document as Doc;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${typeLabel(documentName, type)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(host.game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && host.game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(host.game.user, this.options.editPermission as number);
  }

  override _initializeApplicationOptions(options: Data): Options {
    const merged = super._initializeApplicationOptions(options);
    const { uuid } = (options.document ?? {}) as Partial<Doc>;
    if (!uuid) throw new Error(`${this.constructor.name} must be constructed with { document }.`);
    merged.uniqueId = `${this.constructor.name}-${uuid.replaceAll(".", "-")}`;
    return merged;
  }

  override *_headerControlButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlButtons()) {
      if (!control.ownership || this.document.testUserPermission(host.game.user, control.ownership)) yield control;
    }
  }

  override _canRender(): undefined {
    if (!this.isVisible) throw new Error(`You may not view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.hasFrame && options.renderContext) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      rootId: this.id,
    };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Disables every control in the content, buttons included. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (!this.hasFrame || control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return host.foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    const changes = this._processFormData(event, form, formData);
    if (updateData) host.foundry.utils.mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, data: Data, options: Data = {}): Promise<void> {
    await this.document.update(data, options);
  }
}
