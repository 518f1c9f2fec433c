<?xml version="1.0" encoding="UTF-8"?>
<!-- The window’s templates, styles and icons.
     SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/sandtable/ui">
    <file>contrast.css</file>
    <file>style.css</file>
    <file>action-form.ui</file>
    <file>unit-sheet.ui</file>
    <file>sheet-list.ui</file>
    <file>branches-dialog.ui</file>
    <file>call-line.ui</file>
    <file>invite-dialog.ui</file>
    <file>link-row.ui</file>
    <file>phone-bar.ui</file>
    <file>waiting-row.ui</file>
    <file>character-card.ui</file>
    <file>correction-dialog.ui</file>
    <file>correction-doubt-card.ui</file>
    <file>correction-roll.ui</file>
    <file>correction-rolls.ui</file>
    <file>dice-entry.ui</file>
    <file>editor-page.ui</file>
    <file>help-window.ui</file>
    <file alias="manual/battle.png">../docs/images/battle.png</file>
    <file alias="manual/hexes.png">../docs/images/hexes.png</file>
    <file>rules-page.ui</file>
    <file>rule-bench.ui</file>
    <file>chart-grid.ui</file>
    <file>encoding-dialog.ui</file>
    <file>import-dialog.ui</file>
    <file>import-line.ui</file>
    <file>source-pane.ui</file>
    <file>source/sandtable-dark.xml</file>
    <file>source/sandtable-light.xml</file>
    <file>source/sandtable.lang</file>
    <file>source/sandtable.snippets</file>
    <file>army-sheet-rolls.ui</file>
    <file>army-sheet.ui</file>
    <file>command-palette.ui</file>
    <file>game-card.ui</file>
    <file>history-panel.ui</file>
    <file>inspector.ui</file>
    <file>map-pane.ui</file>
    <file>move-stepper.ui</file>
    <file>news-banner.ui</file>
    <file>next-game-bar.ui</file>
    <file>offer-bar.ui</file>
    <file>paper-dialog.ui</file>
    <file>piece-chooser.ui</file>
    <file>play-page.ui</file>
    <file>players-screen.ui</file>
    <file>players-window.ui</file>
    <file>playtest-page.ui</file>
    <file>preferences.ui</file>
    <file>prompt-bar.ui</file>
    <file>property-list.ui</file>
    <file>property-row.ui</file>
    <file>replay-screen.ui</file>
    <file>reports-dialog.ui</file>
    <file>roster-table.ui</file>
    <file>roster.ui</file>
    <file>rule-popover.ui</file>
    <file>rules-dialog.ui</file>
    <file>seat-command.ui</file>
    <file>seats-dialog.ui</file>
    <file>sequencer.ui</file>
    <file>shelf-section.ui</file>
    <file>shortcuts.ui</file>
    <file>start-page.ui</file>
    <file>step-row.ui</file>
    <file>editor-palette.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/sandtable/ui/icons/scalable/actions">
    <file alias="sand-back-symbolic.svg">icons/sand-back-symbolic.svg</file>
    <file alias="sand-card-symbolic.svg">icons/sand-card-symbolic.svg</file>
    <file alias="sand-close-symbolic.svg">icons/sand-close-symbolic.svg</file>
    <file alias="sand-cover-symbolic.svg">icons/sand-cover-symbolic.svg</file>
    <file alias="sand-die-symbolic.svg">icons/sand-die-symbolic.svg</file>
    <file alias="sand-down-symbolic.svg">icons/sand-down-symbolic.svg</file>
    <file alias="sand-delete-symbolic.svg">icons/sand-delete-symbolic.svg</file>
    <file alias="sand-edit-symbolic.svg">icons/sand-edit-symbolic.svg</file>
    <file alias="sand-flag-symbolic.svg">icons/sand-flag-symbolic.svg</file>
    <file alias="sand-pointer-symbolic.svg">icons/sand-pointer-symbolic.svg</file>
    <file alias="sand-text-symbolic.svg">icons/sand-text-symbolic.svg</file>
    <file alias="sand-sheet-symbolic.svg">icons/sand-sheet-symbolic.svg</file>
    <file alias="sand-fit-symbolic.svg">icons/sand-fit-symbolic.svg</file>
    <file alias="sand-map-symbolic.svg">icons/sand-map-symbolic.svg</file>
    <file alias="sand-menu-symbolic.svg">icons/sand-menu-symbolic.svg</file>
    <file alias="sand-minus-symbolic.svg">icons/sand-minus-symbolic.svg</file>
    <file alias="sand-more-symbolic.svg">icons/sand-more-symbolic.svg</file>
    <file alias="sand-next-symbolic.svg">icons/sand-next-symbolic.svg</file>
    <file alias="sand-pause-symbolic.svg">icons/sand-pause-symbolic.svg</file>
    <file alias="sand-phone-symbolic.svg">icons/sand-phone-symbolic.svg</file>
    <file alias="sand-play-symbolic.svg">icons/sand-play-symbolic.svg</file>
    <file alias="sand-plus-symbolic.svg">icons/sand-plus-symbolic.svg</file>
    <file alias="sand-redo-symbolic.svg">icons/sand-redo-symbolic.svg</file>
    <file alias="sand-place-symbolic.svg">icons/sand-place-symbolic.svg</file>
    <file alias="sand-ruler-symbolic.svg">icons/sand-ruler-symbolic.svg</file>
    <file alias="sand-screen-symbolic.svg">icons/sand-screen-symbolic.svg</file>
    <file alias="sand-search-symbolic.svg">icons/sand-search-symbolic.svg</file>
    <file alias="sand-undo-symbolic.svg">icons/sand-undo-symbolic.svg</file>
    <file alias="sandtable.svg">icons/sandtable.svg</file>
  </gresource>
</gresources>
