<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/sandtable">
    <file>rules/bundok.yaml</file>
    <file>rules/campaign-battle.yaml</file>
    <file>rules/campaign.yaml</file>
    <file>rules/common.yaml</file>
    <file>rules/delhi.yaml</file>
    <file>rules/prison.yaml</file>
    <file>rules/rebellion.yaml</file>
    <file>scenarios/badli-ki-serai.scenario.yaml</file>
    <file>scenarios/city-at-war.scenario.yaml</file>
    <file>scenarios/crossroads.scenario.yaml</file>
    <file>scenarios/first-patrol.scenario.yaml</file>
    <file>scenarios/grand-battle.scenario.yaml</file>
    <file>scenarios/old-delhi.scenario.yaml</file>
    <file>scenarios/prison-break-large.scenario.yaml</file>
    <file>scenarios/prison-break.scenario.yaml</file>
    <file>scenarios/wadi-halt.scenario.yaml</file>
    <file>templates/bundok.scenario.yaml</file>
    <file>templates/campaign.scenario.yaml</file>
    <file>templates/custom.scenario.yaml</file>
    <file>templates/delhi.scenario.yaml</file>
    <file>templates/prison.scenario.yaml</file>
    <file>templates/rebellion.scenario.yaml</file>
  </gresource>
</gresources>
