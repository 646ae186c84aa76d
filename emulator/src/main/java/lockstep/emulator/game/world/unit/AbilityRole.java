package lockstep.emulator.game.world.unit;

import java.util.HashMap;
import java.util.Map;
import lockstep.emulator.map.objects.ObjectType;

/**
 * What the game's common abilities do, which no object data says. A map's own ability does what its
 * base does. The lists are model-labelled, and an ability in none of them may do anything.
 */
public enum AbilityRole {
  LOCUST("Aloc"),
  INVULNERABILITY("Avul"),
  INVISIBILITY("Apiv Agho Aeth Binv BOwk"),
  DETECTION("Atru Adts Adt1 Adtg Agyv"),
  INVENTORY("AInv Aien Aihn Aion Aiun Apak"),
  PAWNSHOP("Apit"),
  REVIVAL("Aawa"),
  SPELLBOOK("Aspb"),
  CARGO_HOLD("Sch2 Sch3 Sch4 Sch5 Abun Aenc"),
  /** It holds the enemies that its unit has swallowed. */
  STOMACH("Advc"),
  /** Never cast, and with no effect that is modelled. */
  PASSIVE(
      """
      AHab AHad AHbh AOae AOcr AOre AEah AEar AEev AUau AUav AUts ANdb ANca Aamk
      ACac ACah ACat ACav ACba ACbh ACct ACes ACev ACmi ACnr ACrk ACua ACvp Aakb Aasl Amim Arsk
      Abds Abdl Abgs Abgl Afbk Aoar Aabr Apoi Aspo Aven Asal Aneu Ane2 Aall Asid Asud Argl Argd Arlm
      AIat AIad AIde AIml AImm AIms AIsx AIas AIcs AIev AIva AIrm Arel AIlf AIlz AId1 AIt6 AItg
      AIa1 AIi1 AIs1 AIx1 AIsr Amov Aatk Awan Afih Afio Afiu Afin"""),
  /** Channel, whose data says what it is aimed at. */
  CHANNEL("ANcl"),
  AT_UNIT(
      """
      AHtb AHhb AHbn AHdr AOcl AOhw AOhx AEer AEmb AEsh AUdc AUfn AUsl AUdp AUdr ANab ANdo ANdh
      ANdr ANfb ANfd ANfl ANso ANtm ACtb ACcl ACfb ACfn ACcb Acri Acyc Aens Ainf Aivs Aply Aprg Arej
      Aslo Ablo Acrs Afae Aspl Auhf Ahea Aams Aweb Alsh Amls"""),
  /** Aimed at a unit, which changes sides. */
  CHARM("ANch ACch AIco Apos Aps2 ACps Acmg"),
  /** The game lets most of these be aimed at a unit too. */
  AT_POINT(
      """
      AHbz AHfs AOsh AOeq AOfs AEbl AUcs AUim AUdd ANbf ANcs ANhs ANmo ANrf ANsi ANvc ACbf ACsh Adis"""),
  /** The unloading of a transport. */
  AT_GROUND("Adro Sdro"),

  AT_NOTHING(
      """
      AHtc AHds AHav AOws AOww AOwk AEfk AEsf AEtq AEim ANbr ANht ANms ACro Aroa Absk Adef"""),
  SUMMONING(
      """
      AHwe AHpx AOsf AOsw AOmi AEfn AEsv AEst AUin AUcb AUls AUan ANsg ANsq ANsw ANlm ANsy ANef Arai Ahwd Asta Aeye"""),
  UNKNOWN("");

  private static final Map<Integer, AbilityRole> BY_BASE = new HashMap<>();

  static {
    for (AbilityRole role : values()) {
      UnitTypes.rawcodes(role.bases).forEach(base -> BY_BASE.put(base, role));
    }
  }

  private final String bases;

  AbilityRole(String bases) {
    this.bases = bases;
  }

  public static AbilityRole of(ObjectType ability) {
    return BY_BASE.getOrDefault(ability.baseId(), UNKNOWN);
  }

  public boolean canBeCast() {
    return compareTo(PASSIVE) > 0;
  }

  @SuppressWarnings("EnumOrdinal") // The bits are never stored.
  int bit() {
    return 1 << ordinal();
  }
}
