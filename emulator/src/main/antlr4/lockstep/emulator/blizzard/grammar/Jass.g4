// JASS, the language of Blizzard.j. A line end closes each declaration and statement.
grammar Jass;

file: EOL* (declaration (EOL+ | EOF))* EOF;

declaration
  : 'type' NAME 'extends' NAME                                       # typeDeclaration
  | 'globals' EOL+ ('constant'? variable EOL+)* 'endglobals'         # globalsDeclaration
  | 'constant'? 'native' signature                                   # nativeDeclaration
  | 'constant'? 'function' signature EOL+ block end='endfunction'    # functionDeclaration
  ;

signature: name=NAME 'takes' ('nothing' | parameter (',' parameter)*) 'returns' (result=NAME | 'nothing');

parameter: type=NAME name=NAME;

variable: type=NAME (array='array' name=NAME | name=NAME ('=' expression)?);

block: (line EOL+)*;

line: debug='debug'? statement;

statement
  : 'local' variable                                                 # localStatement
  | 'set' NAME ('[' index=expression ']')? '=' value=expression      # setStatement
  | 'call' call                                                      # callStatement
  | 'if' branch ('elseif' branch)* otherwise? end='endif'            # ifStatement
  | 'loop' EOL+ block end='endloop'                                  # loopStatement
  | 'exitwhen' expression                                            # exitStatement
  | 'return' expression?                                             # returnStatement
  ;

branch: expression 'then' EOL+ block;

otherwise: 'else' EOL+ block;

// Operands and operators are flat lists, so that only brackets and prefixes nest.
expression: sum (operators+=('and' | 'or' | '==' | '!=' | '<' | '<=' | '>' | '>=') sum)*;

sum: product (operators+=('+' | '-') product)*;

product: operand (operators+=('*' | '/') operand)*;

operand
  : operator=('not' | '-' | '+') operand                             # prefixed
  | '(' expression ')'                                               # bracketed
  | call                                                             # called
  | NAME ('[' expression ']')?                                       # named
  | 'function' NAME                                                  # functionReference
  | value=(INTEGER | REAL | RAWCODE | STRING | TRUE | FALSE | NULL)  # literal
  ;

call: NAME '(' (expression (',' expression)*)? ')';

TRUE: 'true';
FALSE: 'false';
NULL: 'null';
NAME: [A-Za-z] [A-Za-z0-9_]*;
INTEGER: [1-9] [0-9]* | '0' [0-7]* | ('0' [xX] | '$') [0-9A-Fa-f]+;
REAL: [0-9]+ '.' [0-9]* | '.' [0-9]+;
RAWCODE: '\'' CODE_CHARACTER (CODE_CHARACTER CODE_CHARACTER CODE_CHARACTER)? '\'';
STRING: '"' (~["\\] | ESCAPE)* '"';
EOL: '\n';
BLANK: [ \t]+ -> skip;
COMMENT: '//' ~'\n'* -> skip;
// Not the game's, but annotated copies of the file have them.
BLOCK_COMMENT: '/*' .*? '*/' -> skip;
// Leaves every error to the parser, which stops at the first.
STRAY: .;

fragment CODE_CHARACTER: [ -&(-[\]-~] | ESCAPE;
fragment ESCAPE: '\\' [btnfr"'\\];
