package lockstep.emulator.repl;

import lockstep.emulator.LoadedMap;
import lockstep.emulator.campaign.Campaign;
import lockstep.emulator.campaign.MatchPlan;
import lockstep.emulator.diagnosis.Diagnosis;
import lockstep.emulator.diagnosis.Divergence;
import lockstep.emulator.match.Restraints;
import lockstep.emulator.replay.Replay;
import lockstep.emulator.report.Finding;

/**
 * Finds the turn before a replay's effect. The match may first show other desyncs, which the run
 * that saved it had already found and restrained; they are restrained again.
 */
final class ReplayOpening {
  private ReplayOpening() {}

  static SessionSetup find(LoadedMap map, Replay replay, Viewer viewer) {
    SessionSetup sessionSetup =
        new SessionSetup(
            map,
            replay.setup().orDev(map.options().dev()),
            replay.inputs(),
            replay.lastTurn(),
            Restraints.NONE);
    Candidate sameRule = null;
    for (int round = 0;
        round < SessionDiagnosis.MAX_RESTRAINTS && !replay.finding().isEmpty();
        round++) {
      Divergence divergence =
          new SessionMatch(
                  sessionSetup.openingAt(replay.lastTurn() + MatchPlan.REPLAY_GRACE_TURNS),
                  viewer,
                  SessionMatch.SILENT)
              .divergence();
      if (divergence == null) {
        break;
      }
      Diagnosis diagnosis = sessionSetup.diagnose(divergence);
      Candidate candidate =
          new Candidate(sessionSetup.openingAt(divergence.turn() - 1), diagnosis.finding(), round);
      if (Campaign.label(candidate.finding()).equals(replay.finding())) {
        return candidate.announce(viewer);
      }
      // An edit of the map moves its lines.
      if (sameRule == null && replay.finding().startsWith(candidate.finding().rule().id())) {
        sameRule = candidate;
      }
      sessionSetup = sessionSetup.with(diagnosis.remedy());
    }
    if (sameRule != null) {
      return sameRule.announce(viewer);
    }
    if (!replay.finding().isEmpty()) {
      viewer.note("this map does not show the replay's finding, " + replay.finding());
    }
    return new SessionSetup(
        map, replay.setup(), replay.inputs(), replay.lastTurn(), Restraints.NONE);
  }

  private record Candidate(SessionSetup sessionSetup, Finding finding, int othersBefore) {
    SessionSetup announce(Viewer viewer) {
      if (othersBefore > 0) {
        viewer.note("desyncs that come before this one are held back: " + othersBefore);
      }
      viewer.note(
          "the effect of "
              + Campaign.label(finding)
              + " is at "
              + finding.effect().place().position()
              + ", on the next turn (:step)");
      return sessionSetup;
    }
  }
}
