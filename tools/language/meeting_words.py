"""The words for a meeting and a business trip. Only a message with one needs the rest of the meeting reader."""

from .message import pattern

_KINDS = (
    r"(?:董事|评审|研讨|发布|交流|座谈|启动|总结|洽谈|招标|答辩|协调|股东|例|年|峰|周|晨)会(?![员儿])|培训|面试"
    r"|路演|谈判|签约"
    r"|[和跟与](?:客户吃饭|[\u4e00-\u9fff]{1,2}(?:总|经理|董)(?:见面|会面|吃饭)|(?:"
    r"(?![在去到])[\u4e00-\u9fff]){2,6}(?:开会|会面|会谈))"
    r"|[和跟与](?:[\u4e00-\u9fff]{1,2}(?:总|经理|董)|客户)(?=在[^,;.]{2,20}(?:见面|碰面))"
    r"|\bmeeting with (?:the |an? |our )?[a-z&]+|\b(?:client (?:lunch|dinner)|(?:lunch|dinner) with (?:a "
    r"|the )?clients?)\b"
    r"|\b(?:(?:board|client|customer|sales|team|kick-?off) meetings?|workshop|interview|seminar|conference(?! "
    r"(?:room|hall|cent))"
    r"|presentation|training(?: session)?)\b"
)
_A_MEETING = (
    r"会议(?![室厅]|中心|展览)|开(?:一?个|[一两]?场)?会|(?:有|加|安排)了?[一两]?[个场]会(?![员儿展])|[的个场]会"
    r"(?![员儿展很有比更场]|不(?![去开用参]))|会面|会谈|(?<=[总户理])(?:见面|谈事)"
    r"|(?:见|拜访|会见)客户|参会|^会(?=[要改推提延取是])|\bmeetings?\b(?! (?:room|point|up|my|our|friends?))"
    r"|\bmeet (?:a |the |with )?clients?\b"
)
MEETING = pattern(rf"(?P<kind>{_KINDS})|{_A_MEETING}")
ON_BUSINESS = pattern(r"出差|\b(?:business|work) trip\b|\bon business\b")
